function [y, label, order] = handed_options(x, varargin)
%HANDED_OPTIONS Options that a helper, or an anonymous function, assigns by name.
%! [1 2 3], 'scale', 2
%! [4; 5], 'label', 'big', 'offset', [1; 2], 'unheard_of', 7
%! 3
scale = 1;
offset = 0;
label = 'plain';
set_options(varargin{:});
y = scale * x + offset;
order = chosen_order('Order', 3);
end

function set_options(varargin)
for k = 1:2:numel(varargin)
    assignin('caller', varargin{k}, varargin{k + 1});
end
end

function order = chosen_order(varargin)
order = 1;
variables = containers.Map({'Order'}, {'order'});
feval(@() assignin('caller', variables(varargin{1}), varargin{2}));
end
