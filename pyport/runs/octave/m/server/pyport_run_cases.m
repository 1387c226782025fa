function results = pyport_run_cases(job)
%PYPORT_RUN_CASES  Run one staged program on each of a list of cases.
mlock();
pyport_use_folders(job.folders, job.packages);
results = cell(size(job.cases));
state.stage = job.stage;
for k = 1:numel(results)
    [args, numbers, permutations, sandbox, calls] = job.cases{k}{:};
    state.case_number = k;
    pyport_state(state);
    if ~isempty(job.persistent)
        builtin('clear', '-functions', job.persistent{:});
    end
    pyport_random_reset(numbers(1), permutations);
    pyport_files_reset(sandbox);
    pyport_clock('reset');
    results{k} = run_case(job, args, numbers(2), calls);
    pyport_figures_reset();
    pyport_reset(job.sets_warnings);
end
end

function result = run_case(job, args, output_count, calls)
outputs = {};
called = {};
failure = [];
trace = [];
if ~isempty(job.start)
    feval(job.start, job.start_argument);
end
started = time();
try
    if job.revives
        args = pyport_revive(args);
    end
    if isempty(job.script)
        outputs = call(job.entry, args, output_count);
        for k = 1:numel(calls)
            called{k} = pyport_call_returned(outputs, calls{k}{:});
        end
    else
        run_script(job.script, args{:});
    end
catch thrown
    failure = {thrown.message, thrown.identifier, pyport_stack(thrown.stack)};
end
seconds = time() - started;
if ~isempty(job.script)
    outputs = base_variables();
end
if ~isempty(job.collect)
    trace = feval(job.collect);
end
globals = cell(2, 0);
if ~isempty(job.globals)
    globals = pyport_globals(job.globals);
end
result = {pyport_portable(outputs), globals, failure, ...
          [pyport_random_draws(), seconds, pyport_printed()], ...
          pyport_echo(), pyport_capture_figures(), pyport_files_report(), trace, called};
end

function outputs = call(name, args, count)
% A count of -1 asks for no output, but takes one if it comes.
outputs = cell(1, max(count, 0));
if count == 0
    feval(name, args{:});
else
    [outputs{:}] = feval(name, args{:});
end
end

function run_script(file, variables)
if nargin > 1
    for name = reshape(fieldnames(variables), 1, [])
        assignin('base', name{1}, variables.(name{1}));
    end
end
source(file, 'base');
end

function variables = base_variables()
% Asking evalin for the value of a call would overwrite the script's ans.
evalin('base', 'pyport_names = builtin(''who'');');
names = evalin('base', 'pyport_names;');
variables = struct();
for k = 1:numel(names)
    variables.(names{k}) = evalin('base', [names{k} ';']);
end
end
