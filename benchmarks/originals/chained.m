function [A, total] = chained(n)
%CHAINED Grows a sparse matrix an element at a time.
A = sparse(1, 1);
for k = 1:n
    A(k, k) = 2;
    A(k, k + 1) = -1;
end
total = full(sum(sum(A)));
end
