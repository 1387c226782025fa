function last = pyport_floor(last)
%PYPORT_FLOOR  Where a rising range of whole numbers ends.
last = builtin('floor', last);
end
