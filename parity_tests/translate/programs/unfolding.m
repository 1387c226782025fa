function [B, rank, F] = unfolding(A, S)
% A matrix as the example of a tensor, and a transform that is real by chance.
%! magic(3), ones(2, 2, 2)
%! reshape(1:24, 2, 3, 4), reshape(1:12, 2, 2, 3)
lengths = size(A);
rank = length(lengths);
turned = shiftdim(A, 1);
B = 2 * turned(:, :);
S = fft(S, [], 3);
F = S(:, :, 1);
for k = 2:size(S, 3)
    F = F + k * S(:, :, k);
end
end
