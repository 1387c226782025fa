function limits = pyport_limits(ax, name)
%PYPORT_LIMITS  The limits along NAME: 'x', 'y' or 'z'. The twin of automatic_limits in compat.
%   Those left automatic are the round numbers that MATLAB would pick in a window of the usual size.
limits = get(ax, [name 'lim']);
notes = pyport_notes(ax);
types = arrayfun(@(h) {pyport_type(h)}, get(ax, 'children'));
is_flat = get(ax, 'view')(2) == 90;
% Octave's bar fixes limits that MATLAB's leaves automatic.
is_fixed = strcmp(get(ax, [name 'limmode']), 'manual') && ~any(strcmp(types, 'bar'));
if is_fixed || isfield(notes.chosen, [name 'lim']) || any(strcmp(types, 'image'))
    return
end
method = [name 'limitmethod'];
is_tight = (is_flat && any(strcmp(types, 'surface'))) ...
           || (isprop(ax, method) && strcmp(get(ax, method), 'tight'));
values = drawn(ax, name);
is_log = strcmp(get(ax, [name 'scale']), 'log');
values = values(isfinite(values) & (values > 0 | ~is_log));
if isempty(values)
    limits = [0, 1];
elseif is_tight && min(values) < max(values)
    limits = [min(values), max(values)];
elseif is_log
    limits = 10 .^ rounded_outwards(log10([min(values), max(values)]), 1);
elseif min(values) == max(values)
    limits = values(1) + [-1, 1];
else
    rough = (max(values) - min(values)) / merge(is_flat, 10, 5) * (1 - 1e-9);
    steps = [1, 2, 5, 10] * 10 ^ floor(log10(rough));
    limits = rounded_outwards([min(values), max(values)], steps(find(steps >= rough, 1)));
end
notes.read.([name 'lim']) = limits;
pyport_note(ax, 'read', notes.read);
end

function values = drawn(parent, name)
values = [];
% Those whose handles are hidden count too.
for h = allchild(parent)'
    type = pyport_type(h);
    if strcmp(get(h, 'handlevisibility'), 'off') && strcmp(get(h, 'xliminclude'), 'off')
        % Such as the baseline of bars.
        continue
    elseif strcmp(type, 'constantline') && get(h, 'interceptaxis') == name
        values(end + 1) = get(h, 'value');
    elseif strcmp(get(h, 'type'), 'hggroup') && ~strcmp(type, 'contour')
        values = [values, drawn(h, name)];
    elseif ~strcmp(type, 'text') && isprop(h, [name 'data'])
        values = [values, double(get(h, [name 'data'])(:)')];
    end
end
end

function limits = rounded_outwards(ends, step)
limits = step * [floor(ends(1) / step + 1e-9), ceil(ends(2) / step - 1e-9)];
limits = limits + (limits(1) == limits(2)) * [-step, step];
end
