function varargout = pyport_polyfit(x, y, degree)
%PYPORT_POLYFIT  With too few points MATLAB gives a basic solution, and Octave a lower degree.
[varargout{1:max(nargout, 1)}] = polyfit(x, y, degree);
if nargout > 2
    varargout{3} = varargout{3}(:);
    x = (x - varargout{3}(1)) / varargout{3}(2);
end
if nargout > 1 && isscalar(degree) && degree < numel(x)
    % Octave's is of reordered columns, which makes the error estimates of polyval wrong.
    [~, varargout{2}.R] = qr(x(:) .^ (degree:-1:0), 0);
end
if degree >= numel(x)
    varargout{1} = pyport_mldivide(x(:) .^ (degree:-1:0), y(:)).';
end
end
