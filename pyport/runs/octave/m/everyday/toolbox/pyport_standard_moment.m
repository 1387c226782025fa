function [moment, count] = pyport_standard_moment(power, x, flag, varargin)
%PYPORT_STANDARD_MOMENT  Without the NaNs. COUNT is [] unless FLAG asks to correct the bias.
if iscomplex(x)
    pyport_refuse('skewness and kurtosis of complex values are not supported');
end
average = @(values) pyport_mean(values, varargin{:}, 'omitnan');
centred = x - average(x);
moment = average(centred .^ power) ./ average(centred .^ 2) .^ (power / 2);
count = [];
if nargin > 2 && ~isempty(flag) && ~flag
    count = pyport_sum(~isnan(centred), varargin{:});
    count(count < power) = NaN;
end
end
