function data = dlmread(file, varargin)
%DLMREAD  Read delimited numbers through the sandbox.
place = pyport_place(file, 'r');
if ischar(place) && has_stray_returns(place)
    data = pyport_files('dlmread', file, varargin{:});
else
    data = builtin('dlmread', place, varargin{:});
end
end

function yes = has_stray_returns(place)
% Octave ends no row at a lone carriage return, and takes an empty Windows line for a row of zeros.
stream = builtin('fopen', place, 'r');
yes = stream >= 0;
if yes
    bytes = [10; fread(stream, Inf, '*uint8'); 10];
    fclose(stream);
    returns = find(bytes == 13);
    yes = any(bytes(returns + 1) ~= 10 | bytes(returns - 1) == 10);
end
end
