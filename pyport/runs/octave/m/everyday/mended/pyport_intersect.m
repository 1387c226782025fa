function [values, in_a, in_b] = pyport_intersect(a, b, varargin)
%PYPORT_INTERSECT  In the 'stable' order, Octave 7's third output does not go with the values.
[values, in_a, in_b] = intersect(a, b, varargin{:});
stable = strcmp(varargin, 'stable');
if any(stable)
    [~, in_a, in_b] = intersect(a, b, varargin{~stable});
    [in_a, order] = sort(in_a);
    in_b = in_b(order);
end
end
