function [A, v, w, one, kept, top, plain] = complex_filling(n, phase)
%COMPLEX_FILLING Allocated arrays take complex numbers, and count as real when none came.
%! 3, 0.5
%! 2, 0
A = zeros(n);
v = ones(n, 1);
one = zeros(1, 1);
kept = nan(1, n + 1);
for k = 1:n
    A(k, :) = -k * exp(1i * phase * (1:n));
    v(k) = A(k, 1) - 1;
    w(k) = v(k) * 2;
    one(1) = v(k);
    kept(k) = w(k);
end
kept(end) = [];
kept(1) = v(1);
top = {max(v), min(A(:)), sort(w), sqrt(v(1)), v < -2, abs(A), sprintf('%g ', v), angle(v)};
plain = isreal(A);
end
