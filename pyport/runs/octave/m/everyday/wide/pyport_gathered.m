function value = pyport_gathered(value)
%PYPORT_GATHERED  Undo PYPORT_SPREAD.
if isfield(value, 'pyport_character')
    shape = size(value);
    value = ['', value.pyport_character];
    if nnz(shape > 1) > 1
        value = reshape(pyport_narrow(value, 'a subscript that gives a matrix'), shape);
    end
end
end
