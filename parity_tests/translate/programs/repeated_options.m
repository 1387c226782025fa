function [total, count] = repeated_options(parts, options)
%REPEATED_OPTIONS Repeating arguments before name-value pairs, which `nargin` does not count.
%! [1 2], 3
%! 4, [5; 6], 7, 'Start', 10
arguments (Repeating)
    parts
end
arguments
    options.Start = 0
end
total = options.Start + sum(cellfun(@sum, parts));
count = nargin;
end
