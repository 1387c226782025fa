function [x, links] = relaxed(n)
%RELAXED Sweeps the rows of a sparse matrix, and then its columns.
e = ones(n, 1);
D = spdiags([e, -2 * e, e], -1:1, n, n);
A = kron(speye(n), D) + kron(D, speye(n));
b = ones(n * n, 1);
x = zeros(n * n, 1);
for i = 1:n * n
    x(i) = (b(i) - A(i, :) * x) / A(i, i);
end
links = 0;
for j = 1:n * n
    links = links + numel(find(A(:, j)));
end
end
