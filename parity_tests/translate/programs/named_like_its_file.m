function [y, s, t] = saved_under_another_name(x, given)
%! 2, struct('a', [1 2])
%! 5, [3 4]
y = named_like_its_file(x) + 1;
t = given;
s = given;
if isstruct(s)
    s.a = x;
else
    s(1) = x;
end
end

function y = named_like_its_file(x)
y = 10 * x;
end
