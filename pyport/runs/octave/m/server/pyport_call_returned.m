function result = pyport_call_returned(outputs, place, args)
%PYPORT_CALL_RETURNED  What the handle at a place in OUTPUTS gives. PLACE has been validated.
try
    handle = builtin('eval', place);
    if ~isa(handle, 'function_handle')
        error('it is a %s, not a function handle', class(handle));
    end
    args = pyport_revive(args);
    result = pyport_portable(handle(args{:}));
catch thrown
    error('pyport:failed-call', '%s', thrown.message);
end
end
