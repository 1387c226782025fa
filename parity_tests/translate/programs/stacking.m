function [stacks, blocks, rests, tables] = stacking(A, at)
%! [4 -1 2; 0 3 5; 7 1 -6], [3 1]
%! magic(12), [2 2 9 1]
columns = []; lines = []; pages = []; sheets = [];
for k = 1:size(A, 2)
    columns(:, k) = A(k, :);
    lines(k, :) = A(:, k);
    pages(:, :, k) = k * A;
    sheets(k, :, :) = A(:, 1:2) + k;
end
stacks = {columns, lines, pages, sheets, pages(:, at, 2), pages(at, end, at), sheets(2:3, at)};
B = A;
B(at, at + 0) = A(1:numel(at), 1:numel(at));
C = A;
C(2, at) = 0.5;
D = A;
D(reshape(1:numel(A), size(A))) = D';
E = A;
E(:) = A(end:-1:1);
E(at) = true;
blocks = {B, C, D, E};
numbers = []; texts = {}; routes = struct('via', {});
for k = at
    numbers(:, :, k) = k;
    texts{k, 2} = 'second';
    routes(2, k).via = k;
end
numbers(1, 2, 1, 2) = -1;
turns = []; spread = [];
for k = 1:3
    turns(k, 4 - k, :) = A(:, k);
    spread(2:k + 1, k, :) = A(1:k, 1:2) > 2;
end
waves = A;
waves(2:3, end + 1) = [1i; 2];
waves(at(1)) = 3 - 1i;
waves(:, 1) = A(:, 2);
[down, across] = ind2sub(size(A), numel(A) - 1);
tables = {down, across, [A, A; A(1, :), A(2, :)], numbers, texts, routes, turns, spread, waves};
row = A(1, :); column = A(:, 1); emptied = A(1, :);
row(at) = [];
column(column > 3) = [];
emptied(1:end) = [];
B(:, at) = [];
C(at, :) = [];
pages(:, :, at) = [];
rests = {row, column, emptied, B, C, pages};
end
