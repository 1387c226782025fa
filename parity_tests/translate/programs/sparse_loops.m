function [A, x, found, products, bands] = sparse_loops(n, shift)
%! 4, 0.5
%! 1, 2
%! 60, -3
A = sparse(1, 1);
for k = n:-1:1
    A(k, k + 1) = -1;
    A(k, k) = 4 + shift;
    A(k + 1, [1, k]) = k;
end
A(n + 1, n + 1) = 7;
A(n + 3, 1) = 0;
A(1, 2) = 0;
A = A(1:n + 1, :);
x = zeros(n + 1, 1);
found = [];
for i = 1:n + 1
    x(i) = x(i) + (shift - A(i, :) * x) / A(i, i);
    found = [found; find(A(:, i)); find(A(i, :))'];
end
x(1) = shift / A(1, 2);
B = A;
for i = 2:n
    B(i, i - 1:i + 1) = [i, 0, -shift];
    B(i, :) = B(i, :) / 3;
    B(:, i) = B(:, i) * shift;
    B(:, 1) = B(:, i);
    B(i + 1, :) = B(1, :);
    B(i + 1:-1:i, i) = 2i;
    B([i, 1, i]) = [5, 0, 6];
    B(1:n:2 * n) = shift;
end
F = reshape(1:3 * (n + 1), [], 3);
products = {B, A * F, F' * A, F(:, 1)' * A, A' * A, A - A', A .* A', A([2, 1, 2], :), A * (1i * F), ...
    A([1, 2, 2, 1, 1], [2, 1, 2]), reshape(A, 1, []), reshape(A(:, 1:2), 2, n + 1), 2 .^ F(1:2, :), ...
    A(:, 2:end), [A, F; F', zeros(3)], [A(:, 1:0), A; F', zeros(3, 0)]};
bands = {spdiags(F, [-1, 0, 2], n + 3, n + 1), spdiags(F, [1, -2, 0], n + 1, n + 2), ...
    spdiags(F(:, 1), 1, A), spdiags(A, [0, -1])};
end
