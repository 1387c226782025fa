function r = defaulted(x, count, noise, label, width)
%DEFAULTED Defaults that helpers put into this workspace.
%! [1 2 3], 2
%! [4 5], [], 0.5, ''
%! 1:4, 3, [], 'long', 7
fall_back('count', numel(x));
fall_back('noise', rand());
fill_in('label', 'short', 'width', 2);
r = {x(1:count) + noise, label, width, rand()};
end
