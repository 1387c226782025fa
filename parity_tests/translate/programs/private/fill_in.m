function fill_in(varargin)
%FILL_IN Set each of the caller's variables that is missing, from pairs of a name and a value.
for k = 1:2:nargin
    if evalin('caller', ['exist(''' varargin{k} ''', ''var'')'])
    else
        assignin('caller', varargin{k}, varargin{k + 1});
    end
end
end
