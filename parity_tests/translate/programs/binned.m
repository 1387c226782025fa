function [counts, rises, minutes, scaled] = binned(bins, count, input, clock, settings)
%BINNED Arguments whose class makes no difference may be integers.
%! [1 2 2], 3, [0 5 2 7], [90 30], struct('halved', true)
%! uint8([255; 1]), int32(255), int16([-9; 9; 3]), uint16([65535 100]), struct('halved', 0)
counts = zeros(1, count);
for b = bins(:)'
    counts(b) = counts(b) + 1;
end
rises = 1 + find(input(1:end - 1) < 4.5 & input(2:end) >= 4.5);
if any(clock < 0)
    error('negative');
end
clock = double(clock);
minutes = clock / 60;
scaled = minutes;
if settings.halved
    scaled = minutes / 2;
end
end
