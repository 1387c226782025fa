function [lengths, kinds] = lengths_of(cells)
%LENGTHS_OF A cell compared with a word, and a space before a brace.
%! {[1 2], [], 3}
%! {1:4; 'ab'}
if strcmp(cells, '--test')
    error('never');
end
lengths = cellfun(@numel, cells);
kinds = {};
kinds {2} = cells{1};
end
