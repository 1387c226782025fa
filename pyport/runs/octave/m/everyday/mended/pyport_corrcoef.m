function varargout = pyport_corrcoef(varargin)
%PYPORT_CORRCOEF  Octave takes a small p-value from a number near 1, and so loses its digits.
[varargout{1:max(nargout, 1)}] = corrcoef(varargin{:});
if nargout > 1 && ~any(cellfun('ischar', varargin))
    freedom = rows(varargin{1}) - 2;
    if nargin > 1 || isvector(varargin{1})
        freedom = numel(varargin{1}) - 2;
    end
    r = varargout{1};
    small = varargout{2} < 0.01 & abs(r) < 1;
    varargout{2}(small) = betainc(1 - r(small) .^ 2, freedom / 2, 0.5);
end
end
