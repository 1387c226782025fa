function [y, counts, tail, own] = tuned(rate, mode, A, last)
%TUNED A switch beside a vectorised argument, typed zeros, a falling range, and a matrix root.
%! 0.5, 1, [2 1; 1 2], 2
%! [0.1 0.2], 2, [4 0 1; 0 3 0; 1 0 2], 3
if mode == 1
    y = exp(rate);
elseif mode == 2
    y = exp(-rate);
else
    error(['No such mode in ' mfilename]);
end
counts = zeros(size(A, 1), 2, 'int32');
counts(1, :) = 2.6;
root = sqrtm(A);
row = root(1, :);
tail = row(last:-1:1);
[~, ~, own] = fileparts(which(mfilename('fullpath')));
end
