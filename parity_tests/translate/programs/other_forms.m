function r = other_forms(mask, names, level, net, scale, opts, verbose)
% Each input takes a form that the first does not show.
%! [0 1; 1 1], {'ab', 'c'}, [1 2 3], struct('bias', 2), 3
%! [0 1 0; 1 1 0] > 0, 'word', 5, struct('bias', [1 2 4]), 'half', struct('shift', 2), 1
%! true(2), {}, [4; 5], struct('bias', [1; 2]), 1, [], false
if nargin < 6, opts = []; end
if nargin < 7, verbose = true; end
r.filled = nnz(mask ~= 0);
if ~iscell(names)
    only = names;
    clear names
    names{1} = only;
end
r.names = numel(names);
if size(level, 1) == 1 && size(level, 2) == 1
    level = level * ones(size(mask));
end
r.level = level;
r.bias = net.bias + 1;
if strcmp(scale, 'half')
    scale = 0.5;
end
r.scale = 2 * scale;
r.shifted = isfield(opts, 'shift');
if verbose
    r.note = 'on';
end
settings = [];
settings.size = 4;
r.settings = settings;
end
