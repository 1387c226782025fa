function [s, y] = crosswise(s, names, kept, cut)
%CROSSWISE A mask that lies across its array, a name from a cell, and a last argument that one branch reads.
%! struct('kinds', [1 2 1]), {'sin'}, [], 2
%! struct('kinds', [2; 2; 1; 1]), {'cos'}, 3
s.mass = zeros(1, numel(s.kinds));
s.mass(s.kinds == 1) = s.kinds(1);
name = names{1};
eval(['y = ' name '(s.mass);']);
if isempty(kept)
    y = y(1:cut);
end
end
