function [series, problems] = pyport_read_series(h, legend)
%PYPORT_READ_SERIES  What one child of an axes draws, and what of it cannot be captured.
%   Both results are cells. LEGEND holds the entries of the axes' legend.
series = {};
problems = {};
type = pyport_type(h);
notes = pyport_notes(h);
if strcmp(get(h, 'Visible'), 'off') || any(strcmp(type, {'light', 'ignored'}))
    return
elseif isfield(notes, 'unreadable')
    problems = {notes.unreadable};
    return
elseif strcmp(type, 'hggroup') || (strcmp(type, 'hgtransform') && isequal(get(h, 'Matrix'), eye(4)))
    children = allchild(h);
    for k = numel(children):-1:1
        [inner, failed] = pyport_read_series(children(k), legend);
        series = [series, inner]; %#ok<AGROW>
        problems = [problems, failed]; %#ok<AGROW>
    end
    return
end
[kind, data, p] = read(h, type, pyport_read_style(h, type));
if isempty(kind)
    problems = {['an object of type ' type]};
elseif ~all(structfun(@(values) isnumeric(values) || islogical(values), data))
    problems = {['a ' type ' of dates or categories']};
elseif ~all(structfun(@isempty, data))
    if isprop(h, 'DisplayName') && any(strcmp(get(h, 'DisplayName'), legend))
        p.legend = get(h, 'DisplayName');
    end
    for name = {'sampled', 'levelcount'}
        if isfield(notes, name{1})
            p.(name{1}) = notes.(name{1});
        end
    end
    names = {'color'; 'linestyle'; 'linewidth'; 'marker'; 'markersize'; 'markerfacecolor'};
    names = [names, names; {'xdata', 'x'; 'ydata', 'y'; 'zdata', 'z'; 'cdata', 'c'
                            'facecolor', 'color'; 'edgecolor', 'edgecolor'
                            'displayname', 'legend'; 'string', 'string'}];
    series = {struct('kind', kind, 'data', structfun(@full, data, 'UniformOutput', false), ...
                     'properties', p, 'origins', pyport_origins(h, names))};
end
end

function [kind, data, p] = read(h, type, p)
kind = type;
data = struct();
switch type
    case 'line'
        data = points(h);
        p = with_reach(p, data, ancestor(h, 'axes'));
    case 'stair'
        kind = 'stairs';
        data = points(h);
    case 'stem'
        data = points(h);
        data.base = get(h, 'BaseValue');
    case 'scatter'
        [data, p] = read_scatter(h, p);
    case 'bar'
        [data, p] = read_bar(h, p);
    case 'histogram'
        kind = 'bar';
        [data, p] = read_histogram(h, p);
    case 'area'
        kind = 'patch';
        data = read_area(h);
    case 'errorbar'
        data = read_errorbar(h);
    case 'patch'
        data = read_patch(h);
        p = with_face_colors(p, h);
    case 'rectangle'
        [kind, data, p] = read_rectangle(h, p);
    case 'image'
        data = read_image(h);
    case 'surface'
        data = points(h);
        data.c = get(h, 'CData');
    case 'contour'
        [data, p] = read_contour(h, p);
    case 'quiver'
        data = with_present(points(h), h, {'u', 'UData'; 'v', 'VData'; 'w', 'WData'});
        data = on_grid(data, size(data.u));
    case 'constantline'
        [kind, data, p] = read_constant_line(h, p);
    case 'constantregion'
        name = get(h, 'InterceptAxis');
        [kind, data] = deal([name 'region'], struct(name, sort(get(h, 'Value'))));
    case 'bar3'
        data = points(h);
    case 'text'
        [data, p] = read_text(h, p);
    case 'pie'
        data.share = get(h, 'Proportions');
        p.labels = get(h, 'Labels');
    otherwise
        kind = '';
end
end

function data = points(h)
if isprop(h, 'RData') && ~isempty(get(h, 'RData'))
    data = struct('x', get(h, 'ThetaData'), 'y', get(h, 'RData'));
else
    data = with_present(struct('x', get(h, 'XData'), 'y', get(h, 'YData')), h, {'z', 'ZData'});
end
end

function p = with_reach(p, data, ax)
% A line drawn between automatic limits ends where no other library would end it.
if numel(data.x) == 2 && ~isempty(ax)
    if is_at_limits(data.x, ax, 'XLim') || is_at_limits(data.y, ax, 'YLim')
        p.atlimits = 'on';
    end
end
end

function yes = is_at_limits(ends, ax, name)
notes = pyport_notes(ax);
if isfield(notes, 'read') && isfield(notes.read, lower(name))
    yes = isequal(ends(:)', notes.read.(lower(name)));
else
    yes = isequal(ends(:)', get(ax, name)) && strcmp(get(ax, [name 'Mode']), 'auto');
end
end

function data = with_present(data, h, names)
for k = 1:size(names, 1)
    if isprop(h, names{k, 2}) && ~isempty(get(h, names{k, 2}))
        data.(names{k, 1}) = get(h, names{k, 2});
    end
end
end

function data = on_grid(data, shape)
if numel(data.x) ~= prod(shape)
    [data.x, data.y] = meshgrid(data.x, data.y);
end
end

function [data, p] = read_scatter(h, p)
data = points(h);
colors = get(h, 'CData');
if size(colors, 2) ~= 3
    data.c = colors;
    p = rmfield(p, intersect(fieldnames(p), {'color'}));
end
end

function [data, p] = read_bar(h, p)
data = points(h);
group = siblings(h, 'bar');
data.base = get(h, 'BaseValue') + zeros(numel(data.y), 1);
if strcmp(get(h, 'BarLayout'), 'stacked')
    p.plainbase = stack_below(h, group, data.base);
    data.base = stack_below(h, group, data.base, data.y(:) < 0);
elseif numel(group) > 1
    p.layout = 'grouped';
end
if ~strcmp(get(h, 'BarLayout'), 'stacked') || h == group(1)
    data.y = data.y(:) - data.base;
end
if strcmp(get(h, 'Horizontal'), 'on')
    p.orientation = 'horizontal';
end
if get(h, 'BarWidth') ~= 0.8 && ~isfield(p, 'layout')
    p.barwidth = get(h, 'BarWidth');
end
end

function group = siblings(h, type)
% The series that one call of bar or area made, in order.
for name = {[type 'group'], [upper(type(1)) type(2:end) 'Peers']}
    if isprop(h, name{1})
        group = get(h, name{1});
        group = group(ishghandle(group));
        return
    end
end
group = h;
end

function base = stack_below(h, group, base, downwards)
% Bars, for which DOWNWARDS is given, stack only on those of their own sign.
below = group(1:find(group == h) - 1);
if ~isempty(below)
    base(:) = 0;
end
for k = 1:numel(below)
    heights = reshape(double(get(below(k), 'YData')), [], 1);
    heights(isnan(heights)) = 0;
    if nargin > 3
        heights((heights < 0) ~= downwards) = 0;
    end
    base = base + heights;
end
end

function [data, p] = read_histogram(h, p)
edges = get(h, 'BinEdges');
data = struct('x', (edges(1:end - 1) + edges(2:end)) / 2, 'y', get(h, 'Values'), ...
              'base', zeros(1, numel(edges) - 1));
p.width = diff(edges);
if strcmp(get(h, 'Orientation'), 'horizontal')
    p.orientation = 'horizontal';
end
end

function data = read_area(h)
x = reshape(get(h, 'XData'), [], 1);
top = reshape(get(h, 'YData'), [], 1);
group = siblings(h, 'area');
base = stack_below(h, group, get(h, 'BaseValue') + zeros(size(top)));
if h ~= group(1)
    top = top + base;
end
data = struct('x', [x; flipud(x)], 'y', [top; flipud(base)]);
end

function data = read_errorbar(h)
data = points(h);
deltas = with_present(struct(), h, {'ylow', 'LData'; 'yhigh', 'UData'; 'xlow', 'XLData'
    'xhigh', 'XUData'; 'ylow', 'YNegativeDelta'; 'yhigh', 'YPositiveDelta'
    'xlow', 'XNegativeDelta'; 'xhigh', 'XPositiveDelta'});
for name = reshape(fieldnames(deltas), 1, [])
    direction = 1 - 2 * strcmp(name{1}(2:end), 'low');
    data.(name{1}) = data.(name{1}(1))(:) + direction * abs(deltas.(name{1})(:));
end
end

function data = read_patch(h)
faces = get(h, 'Faces')';
vertices = get(h, 'Vertices');
faces(:, all(isnan(faces), 1)) = [];
% A face with fewer corners than the rest is padded with NaN: repeat its last corner instead.
for row = find(any(isnan(faces), 2))'
    short = isnan(faces(row, :));
    faces(row, short) = faces(row - 1, short);
end
data = struct();
names = 'xyz';
for k = 1:size(vertices, 2)
    data.(names(k)) = reshape(vertices(faces, k), size(faces));
end
end

function p = with_face_colors(p, h)
colors = get(h, 'FaceVertexCData');
vertices = get(h, 'Vertices');
if ~any(strcmp(get(h, 'FaceColor'), {'flat', 'interp'})) || isequal(colors, vertices(:, end))
    return
elseif size(colors, 2) == 3 && any(size(colors, 1) == [1, size(get(h, 'Faces'), 1)])
    p.color = colors;
elseif numel(unique(colors)) > 1
    p.facevalues = colors;
    faces = get(h, 'Faces');
    if isequal(size(colors), [size(vertices, 1), 1]) && ~any(isnan(faces(:)))
        p.facevalues = mean(reshape(colors(faces), size(faces)), 2);
    end
end
end

function [kind, data, p] = read_rectangle(h, p)
box = get(h, 'Position');
curvature = get(h, 'Curvature');
kind = 'patch';
data = struct('x', box(1) + [0; 1; 1; 0] * box(3), 'y', box(2) + [0; 0; 1; 1] * box(4));
if all(curvature == 1) && (numel(curvature) == 2 || box(3) == box(4))
    kind = 'ellipse';
    data = struct('x', box(1) + box(3) / 2, 'y', box(2) + box(4) / 2, ...
                  'width', box(3), 'height', box(4));
elseif any(curvature)
    p.corners = 'round';
end
end

function data = read_image(h)
pixels = get(h, 'CData');
if ndims(pixels) == 3 && isinteger(pixels)
    pixels = double(pixels) / double(intmax(class(pixels)));
end
data = struct('c', pixels, 'x', ends(get(h, 'XData'), size(pixels, 2)), ...
              'y', ends(get(h, 'YData'), size(pixels, 1)));
end

function centres = ends(given, count)
centres = double(given([1, end]));
if isscalar(given)
    centres(2) = centres(1) + count - 1;
end
end

function [data, p] = read_contour(h, p)
data = points(h);
p.filled = char(get(h, 'Fill'));
if strcmp(get(h, 'LevelListMode'), 'manual')
    p.levels = get(h, 'LevelList');
end
end

function [kind, data, p] = read_constant_line(h, p)
name = get(h, 'InterceptAxis');
kind = [name 'line'];
data = struct(name, get(h, 'Value'));
p.string = pyport_lines_of(get(h, 'Label'));
end

function [data, p] = read_text(h, p)
place = [get(h, 'Position'), 0];
p.string = pyport_lines_of(get(h, 'String'));
p.units = strrep(get(h, 'Units'), 'normalized', 'axes');
data = struct('x', place(1), 'y', place(2), 'z', place(3));
if isempty(p.string)
    data = struct();
end
end
