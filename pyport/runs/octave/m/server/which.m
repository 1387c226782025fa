function file = which(name, varargin)
%WHICH  Name the user's file, not its staged copy, and find data files as fopen does.
found = __which__(regexprep(name, '\.m$', ''));
file = pyport_ask('original_file', found.file);
for path = {name, [name '.m']}
    if isempty(file) && pyport_sandboxed(path{1}) && pyport_files('kind', path{1}) == 2
        file = pyport_files('found', path{1});
    end
end
if nargout == 0
    fprintf('%s\n', file);
    clear('file');
end
end
