function text = pyport_evaluated(text, file, offset)
%PYPORT_EVALUATED  Note a text that EVAL is about to run, and the variables that exist there.
%   With fewer inputs, hand the notes over and forget them.
persistent keys notes counts
if nargin < 3
    mlock();
    text = notes;
    keys = {};
    notes = cell(0, 4);
    counts = sparse(0, 0);
    return
end
most_for_one_place = 40;
code = pyport_chars(text);
is_full = all([offset, file] <= size(counts)) && counts(offset, file) >= most_for_one_place;
if is_full || ~ischar(code) || rows(code) > 1
    return
end
key = [builtin('sprintf', '%d %d ', file, offset), code];
if ~any(strcmp(key, keys))
    keys{end + 1} = key;
    notes(end + 1, :) = {file, offset, code, builtin('evalin', 'caller', 'builtin(''who'')')};
    counts(offset, file) = sum([notes{:, 1}] == file & [notes{:, 2}] == offset);
end
end
