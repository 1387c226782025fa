function S = channels(data)
%CHANNELS The first example has one channel, so that no page shows in what `spread` returns.
%! [1; 2; 3]
%! [1 2 3; 4 5 6; 7 8 10]
J = spread(data);
J = J([1 3], :, :);
S = squeeze(mean(J(:, 1, :) .* J(:, 2, :), 2));
S = squeeze(mean(S, 2));
end

function J = spread(data)
weights = [1 2; 3 4; 5 6];
weights = weights(:, :, ones(1, size(data, 2)));
data = permute(data(:, :, [1 1]), [1 3 2]);
J = data .* weights;
end
