function power = shifted(channel, origin, settings)
%SHIFTED The second argument stands in for the third, and `abs(...)^2` speaks of complex values.
%! [1 2; 3 4], struct('gain', 2)
%! [1i 2; 3 4 - 1i], [1 2], struct('gain', 3)
if nargin == 2
    settings = origin;
    origin = [0 0];
end
power = origin + settings.gain * abs(channel(2, 2))^2;
end
