function shown = pyport_read_axes(ax)
%PYPORT_READ_AXES  One axes as structs in a cell: none if it is blank, two for MATLAB's yyaxis.
if isprop(ax, 'YAxis') && numel(get(ax, 'YAxis')) == 2
    active = get(ax, 'YAxisLocation');
    yyaxis(ax, 'left');
    shown = read_side(ax, get(ax, 'Children'));
    yyaxis(ax, 'right');
    shown = [shown, read_side(ax, get(ax, 'Children'))];
    yyaxis(ax, active);
else
    shown = read_side(ax, allchild(ax));
end
end

function result = read_side(ax, children)
names = {'xlim'; 'ylim'; 'zlim'; 'clim'; 'xscale'; 'yscale'; 'zscale'; 'xdir'; 'ydir'; 'zdir'};
names = [names, names; {'xgrid', 'grid'; 'ygrid', 'grid'; 'xtick', 'xticks'; 'ytick', 'yticks'
         'xticklabel', 'xticklabels'; 'yticklabel', 'yticklabels'; 'colormap', 'colormap'
         'dataaspectratio', 'aspect'; 'view', 'view'}];
shown = struct('series', {{}}, 'properties', struct(), 'problems', {{}}, ...
               'origins', pyport_origins(ax, names));
[shown, children] = add_labels(shown, ax, children);
children = without_baselines(children);
[legend, entries] = legend_of(ax);
for k = numel(children):-1:1
    [series, problems] = pyport_read_series(children(k), entries);
    shown.series = [shown.series, series];
    shown.problems = [shown.problems, problems];
end
result = {};
if isempty(shown.series) && isempty(shown.problems) && isempty(fieldnames(shown.properties))
    return
end
shown = add_frame(shown, ax, isfield(shown.origins, 'grid'));
shown = add_colors(shown, ax);
shown = add_legend(shown, legend, entries);
result = {add_colorbar(shown, companion(ax, 'Colorbar'))};
end

function children = without_baselines(children)
% Octave draws the base of bars and stems as a line of its own.
for group = reshape(children(strcmp(get(children, {'Type'}), 'hggroup')), 1, [])
    if isprop(group, 'baseline')
        children = children(~ismember(children, get(group, 'baseline')));
    end
end
end

function [shown, children] = add_labels(shown, ax, children)
for name = {'Title', 'XLabel', 'YLabel', 'ZLabel'}
    if isprop(ax, name{1})
        label = get(ax, name{1});
        children(children == label) = [];
        text = pyport_lines_of(get(label, 'String'));
        if ~isempty(text)
            shown.properties.(lower(name{1})) = text;
            shown = add_origin(shown, lower(name{1}), label, 'string');
            shown = add_label_color(shown, lower(name{1}), label, ax);
        end
    end
end
if isprop(ax, 'Subtitle') && isfield(shown.properties, 'title')
    below = pyport_lines_of(get(get(ax, 'Subtitle'), 'String'));
    shown.properties.title = strtrim([shown.properties.title, newline, below]);
end
end

function shown = add_label_color(shown, name, label, ax)
% A label takes the colour of its axis, or a shade of grey, unless the code gives it one.
color = get(label, 'Color');
ruler = [upper(name(1)) 'Color'];
if isnumeric(color) && any(diff(color)) && ~(isprop(ax, ruler) && isequal(color, get(ax, ruler)))
    shown.properties.([name 'color']) = color;
    shown = add_origin(shown, [name 'color'], label, 'color');
end
end

function shown = add_origin(shown, name, h, property)
origins = pyport_origins(h, {property, name});
if isfield(origins, name)
    shown.origins.(name) = origins.(name);
end
end

function shown = add_frame(shown, ax, grid_was_set)
p = shown.properties;
p.position = get(ax, 'Position');
if strcmp(pyport_type(ax), 'polaraxes')
    p.projection = 'polar';
    p = with_angles(p, ax);
    shown.properties = with_choice(p, 'ylim', ax, choose(isprop(ax, 'RLim'), 'RLim', 'YLim'));
    return
end
p.view = get(ax, 'View');
p.projection = choose(abs(p.view(2)) == 90, '2d', '3d');
% Without the shims' notes, a view from above cannot be told from one that was left alone.
is_noted = isfield(pyport_notes(ax), 'origins');
if ~isequal(p.view, [-37.5, 30]) && ...
        choose(is_noted, isfield(shown.origins, 'view'), strcmp(p.projection, '3d'))
    p.chosenview = p.view;
end
p.side = get(ax, 'YAxisLocation');
if isfield(pyport_notes(ax), 'kept_scale')
    p.keptscale = 'on';
end
p.frame = char(get(ax, 'Visible'));
ratio = get(ax, 'DataAspectRatio');
p.aspect = choose(strcmp(get(ax, 'DataAspectRatioMode'), 'manual') && ratio(1) == ratio(2), ...
                  'equal', 'auto');
% Whether a 3-D plot starts with a grid differs from one function, and one library, to the next.
if strcmp(p.projection, '2d') || grid_was_set
    p.grid = [choose(has_grid(ax, 'X'), 'x', ''), choose(has_grid(ax, 'Y'), 'y', '')];
end
for name = choose(strcmp(p.projection, '2d'), 'XY', 'XYZ')
    key = lower(name);
    p.([key 'scale']) = get(ax, [name 'Scale']);
    p.([key 'dir']) = get(ax, [name 'Dir']);
    p = with_choice(p, [key 'lim'], ax, [name 'Lim']);
    p = with_choice(p, [key 'ticks'], ax, [name 'Tick']);
    p = with_tick_labels(p, key, ax, name);
end
shown.properties = p;
end

function p = with_angles(p, ax)
usual = {'ThetaDir', 'counterclockwise'; 'ThetaZeroLocation', 'right'};
for k = 1:size(usual, 1)
    p.(lower(usual{k, 1})) = usual{k, 2};
    if isprop(ax, usual{k, 1})
        p.(lower(usual{k, 1})) = lower(get(ax, usual{k, 1}));
    end
end
if isprop(ax, 'ThetaLim') && ~isequal(get(ax, 'ThetaLim'), [0, 360])
    p.xlim = deg2rad(get(ax, 'ThetaLim'));
end
end

function yes = has_grid(ax, name)
% A logarithmic axis has its minor grid on from the start, but shows it only with the major one.
yes = strcmp(get(ax, [name 'Grid']), 'on') || ...
      (strcmp(get(ax, [name 'MinorGrid']), 'on') && strcmp(get(ax, [name 'Scale']), 'linear'));
end

function p = with_choice(p, key, ax, property)
% Only what the code itself chose: plotting functions also fix limits and ticks, each in its way.
notes = pyport_notes(ax);
if ~strcmp(get(ax, [property 'Mode']), 'manual')
    return
elseif isfield(notes, 'chosen')
    if isfield(notes.chosen, lower(property))
        p.(key) = notes.chosen.(lower(property));
    end
elseif ~is_implied(ax, property)
    p.(key) = get(ax, property);
end
end

function yes = is_implied(ax, property)
% Without the shims' notes: ticks under bars, and limits that just frame the data, were not chosen.
children = reshape(without_baselines(allchild(ax)), 1, []);
types = arrayfun(@pyport_type, children, 'UniformOutput', false);
if ~strcmp(property(2:end), 'Lim')
    yes = strcmp(property(2:end), 'Tick') && any(strcmp(types, 'bar'));
    return
end
[low, high] = deal(Inf, -Inf);
for h = children
    name = [property(1) 'Data'];
    if isprop(h, 'Horizontal') && strcmp(get(h, 'Horizontal'), 'on')
        name = choose(property(1) == 'Y', 'XData', 'YData');
    end
    if isprop(h, name) && isnumeric(get(h, name))
        values = double(get(h, name));
        [low, high] = deal(min([low; values(:)]), max([high; values(:)]));
    end
end
limits = get(ax, property);
if ~isnumeric(limits)
    yes = true;
    return
end
margins = [low - limits(1), limits(2) - high];
is_even = abs(diff(margins)) <= 1e-9 * (high - low) && any(ismember(types, {'image', 'bar'}));
yes = all(margins == 0) || is_even;
end

function p = with_tick_labels(p, key, ax, name)
p = with_choice(p, [key 'ticklabels'], ax, [name 'TickLabel']);
if isfield(p, [key 'ticklabels'])
    p.([key 'ticklabels']) = reshape(cellstr(get(ax, [name 'TickLabel'])), 1, []);
    p.([key 'labelled']) = get(ax, [name 'Tick']);
end
end

function shown = add_colors(shown, ax)
uses_map = @(s) any(strcmp(s.kind, {'surface', 'contour'})) || ...
                (isfield(s.data, 'c') && ismatrix(s.data.c));
if ~any(cellfun(uses_map, shown.series))
    return
end
shown.properties = with_choice(shown.properties, 'clim', ax, 'CLim');
if isempty(findall(ax, 'CDataMapping', 'direct'))
    shown.properties.shownclim = get(ax, 'CLim');
end
shown.properties.colorscale = 'linear';
if isprop(ax, 'ColorScale')
    shown.properties.colorscale = get(ax, 'ColorScale');
end
map = colormap(ax);
% Parula is MATLAB's default, so choosing it says no more than choosing nothing.
if ~isequal(map, get(0, 'DefaultFigureColormap')) && ...
        ~(exist('parula', 'file') && isequal(map, parula(size(map, 1))))
    shown.properties.colormap = map;
    if ~isfield(shown.origins, 'colormap')
        shown = add_origin(shown, 'colormap', ancestor(ax, 'figure'), 'colormap');
    end
end
end

function h = companion(ax, name)
% The legend or colour bar of an axes, if it has one that shows.
h = [];
notes = pyport_notes(ax);
for property = {name, ['__' lower(name) '_handle__']}
    if isprop(ax, property{1})
        h = get(ax, property{1});
    end
end
if isfield(notes, lower(name))
    h = notes.(lower(name));
end
if isempty(h) || ~ishghandle(h) || strcmp(get(h, 'Visible'), 'off')
    h = [];
end
end

function [legend, entries] = legend_of(ax)
entries = {};
legend = companion(ax, 'Legend');
notes = pyport_notes(ax);
if isempty(legend) && isfield(notes, 'twin')
    legend = companion(notes.twin, 'Legend');
end
if ~isempty(legend)
    notes = pyport_notes(legend);
    if isfield(notes, 'update')
        notes.update(legend);
    end
    entries = reshape(cellstr(get(legend, 'String')), 1, []);
end
end

function shown = add_legend(shown, legend, entries)
if ~isempty(legend)
    shown.properties.legend = entries;
    shown.properties.legendplace = lower(get(legend, 'Location'));
    shown.properties.legendtitle = pyport_lines_of(get(get(legend, 'Title'), 'String'));
    shown = add_origin(shown, 'legend', legend, 'made');
    notes = pyport_notes(legend);
    place = shown.properties.legendplace;
    if ~ischar(place) || (strcmp(place, 'northeast') && ~isfield(notes, 'placed'))
        shown.properties = rmfield(shown.properties, 'legendplace');
    end
end
end

function shown = add_colorbar(shown, colorbar)
if ~isempty(colorbar)
    shown.properties.colorbar = '';
    names = {'Title', 'Label', 'XLabel', 'YLabel'};
    for name = names(cellfun(@(each) isprop(colorbar, each), names))
        label = pyport_lines_of(get(get(colorbar, name{1}), 'String'));
        if isempty(strfind(shown.properties.colorbar, label))
            shown.properties.colorbar = [shown.properties.colorbar, label];
        end
    end
    shown = add_origin(shown, 'colorbar', colorbar, 'made');
    is_chosen = @(name) isprop(colorbar, name) && ~isempty(get(colorbar, name)) && ...
        ~(isprop(colorbar, [name 'Mode']) && strcmp(get(colorbar, [name 'Mode']), 'auto'));
    if is_chosen('Ticks')
        shown.properties.cticks = get(colorbar, 'Ticks');
    end
    if is_chosen('TickLabels') && ~isnumeric(get(colorbar, 'TickLabels'))
        shown.properties.cticklabels = reshape(cellstr(get(colorbar, 'TickLabels')), 1, []);
    end
end
end

function value = choose(condition, yes, no)
value = no;
if condition
    value = yes;
end
end
