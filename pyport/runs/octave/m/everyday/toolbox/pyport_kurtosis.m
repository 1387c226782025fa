function y = pyport_kurtosis(varargin)
[y, n] = pyport_standard_moment(4, varargin{:});
if ~isempty(n)
    y = 3 + ((n + 1) .* y - 3 * (n - 1)) .* (n - 1) ./ ((n - 2) .* (n - 3));
end
end
