function [column, row, part, total] = poured_into_a_vector(A)
%! [1 2 3; 4 5 6]
%! magic(4)
column = zeros(numel(A), 1);
column(1:end) = A;
row = zeros(1, numel(A));
row(end:-1:1) = A;
part = 1:6;
part(2:5) = A(1:2, 1:2);
total = sum(A(:));
end
