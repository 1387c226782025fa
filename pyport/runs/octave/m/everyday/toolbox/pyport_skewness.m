function y = pyport_skewness(varargin)
[y, n] = pyport_standard_moment(3, varargin{:});
if ~isempty(n)
    y = y .* sqrt(n .* (n - 1)) ./ (n - 2);
end
end
