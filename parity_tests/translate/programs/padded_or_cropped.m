function [y, inner] = padded_or_cropped(x, left, right, top)
%! [4 2 7], 1, 0, 2
%! [4 NaN 7 NaN], [0 1 3]
if nargin < 4 && length(left) == 3
    [left, right, top] = deal(left(1), left(2), left(3));
end
known = sum(~isnan(x(:)));
y = zeros(known, 1);
y = y + top;
y(known + 1:numel(x)) = NaN;
inner = x(left + 1:end - right);
end
