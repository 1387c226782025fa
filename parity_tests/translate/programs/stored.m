function [chosen, record] = stored(wanted, one, other, name, weight)
%STORED Arguments that are only put somewhere may be of any class.
%! 1, 2, 3, 'first', [1 2]
%! false, 'a', {1}, [], true
if wanted
    chosen = one;
else
    chosen = other;
end
record.name = name;
record.parts = {weight, 1};
end
