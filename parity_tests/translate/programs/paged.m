function r = paged(A, dim, picture, x, rows, z, extra)
%PAGED Arguments that the code means to have more dimensions, or another class, than the first example.
%! magic(3), 1, ones(2), [1 2 3], [1 2], [1 2], 5
%! rand(2, 3, 2), 2, rand(2, 2, 3), [1 2; 3 4], logical([0 1 1]), [1i 2], 6
r.centred = A - mean(A, dim);
[m, n, pages] = size(picture);
r.count = m * n * pages;
r.halves = zeros(size(x));
for k = find(x(:)' > 1)
    r.halves(k) = x(k) / 2;
end
r.kept = magic(3);
r.kept(rows, :) = [];
r.energy = z(1) * conj(z(1)) + extra;
flags = x > 1;
flags(1) = 3;
r.flags = flags;
end
