function data = dlmread(file, varargin)
%DLMREAD  Read delimited numbers through the sandbox.
place = pyport_place(file, 'r');
if ischar(place) && has_old_mac_lines(place)
    data = pyport_files('dlmread', file, varargin{:});
else
    data = builtin('dlmread', place, varargin{:});
end
end

function yes = has_old_mac_lines(place)
% Octave would take the whole of such a file for one row.
stream = builtin('fopen', place, 'r');
yes = stream >= 0;
if yes
    start = fread(stream, 65536);
    fclose(stream);
    yes = any(start(1:end - 1) == 13 & start(2:end) ~= 10);
end
end
