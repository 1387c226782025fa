function [peaks, V, label, corner, picked] = listed_peaks(y, V, label, k, record, field)
%LISTED_PEAKS What the first input leaves unseen: growth, a cell of texts, a negative count.
%! [0 3 0], [1 2 3], 'a b', 1, struct('u', 1, 'v', [2 3]), 'u'
%! [0 3 0 5 1], [1 2; 3 4], {'c d', 'e'}, -1, struct('u', 1, 'v', [2 3]), 'v'
peaks = [0 0];
found = 1;
for j = 2:numel(y) - 1
    if y(j) > max(y(j - 1), y(j + 1))
        peaks(found, :) = [j, y(j)];
        found = found + 1;
    end
end
if size(V, 2) == 2
    V(:, end + 1:3) = 0;
end
label = regexprep(label, ' ', '_');
if k >= 0
    corner = y(1:k);
else
    corner = y(end + k + 1:end);
end
code = ['picked = 2 * record.' field ';'];
eval(code);
end
