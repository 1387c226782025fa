function [rows, year, is_even, found] = wrapped_words(count, days)
%! 1, 730500
%! 3, [730500 731000 732000]
%! 2, [730500 731000; 732000 733000]
block = char(repmat({'word'}, count, 1));
disp(block)
rows = numel(block) + length(num2str((1:count)' * 100));
[year, ~] = datevec(days);
is_even = mod(year, 2) == 0;
options.size = count;
eval('found = 1; options.missing;', 'found = 0;')
eval('found = found + options.size;', 'found = -1;')
quiet_unless_asked(count)
end

function y = quiet_unless_asked(x)
y = 2 * x;
if ~nargout
    clear y
end
end
