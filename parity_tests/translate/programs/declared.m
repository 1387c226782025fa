function y = declared(x, scale, options)
%DECLARED An arguments block.
%! [1 2 3]
%! [1; 2], 3, 'Offset', 1
%! [1; 2], 'Offset', 1
arguments
    x (1, :) double {mustBeFinite}
    scale (1, 1) double {mustBePositive} = 2
    options.Offset = 0.5
end
y = x * scale + options.Offset;
end
