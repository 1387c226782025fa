function [chosen, record, table] = stored(wanted, one, other, name, weight, palette)
%STORED Arguments that are only put somewhere may be of any class.
%! 1, 2, 3, 'first', [1 2], 'hot'
%! false, 'a', {1}, [], true, 'hot'
if wanted
    chosen = one;
else
    chosen = other;
end
record.name = name;
record.parts = {weight, 1};
table = feval(palette, 5);
end
