function pyport_serve()
%PYPORT_SERVE  Answer the requests of session.py, one after another, for ever.
mlock();
pyport_prepare();
reply = struct('version', version(), 'blas', version('-blas'), 'id', getpid());
while true
    try
        request = pyport_exchange(reply);
        reply = [];
        reply = {request{1}, pyport_run_cases(request{2})};
        request = [];
    catch failure
        reply = {'failure', described(failure.message, failure.stack(1))};
    end
end
end

function text = described(message, place)
text = builtin('sprintf', '%s (%s, line %d)', message, place.name, place.line);
scratch = getenv('PYPORT_SCRATCH');
is_staged = builtin('strncmp', place.file, scratch, builtin('numel', scratch));
if is_staged && builtin('exist', place.name, 'builtin')
    text = [text '. Your ' place.name '.m hides Octave''s own function of that name, which ' ...
            'pyport needs: rename it, or leave its folder off the path.'];
end
end
