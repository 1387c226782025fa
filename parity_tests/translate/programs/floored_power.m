function [level, each, same] = floored_power(input)
%FLOORED_POWER A product with the conjugate is real, so `max` does not go by the modulus.
%! sin(1:16)
%! cos(1:9)' / 50
spectrum = fft(input);
level = max(10 * log10(spectrum .* conj(spectrum)), -5);
each = min(conj(spectrum(2)) * spectrum(2), -1);
same = isreal(fft(input) .* conj(fft(input)));
end
