function list = genpath(folder, varargin)
%GENPATH  List a folder of the user's and those below it.
if pyport_called_by_user()
    folder = pyport_real_path(folder);
    varargin = [varargin, {'private', 'resources'}];
end
list = builtin('genpath', folder, varargin{:});
end
