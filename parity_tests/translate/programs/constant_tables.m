function [first, second, names, again, picked] = constant_tables(k, bad)
%! 2, false
%! 9, false
first = weights(k);
second = weights(1);
names = labels();
names{2}{1}(1, 2) = 'Z';
names{3}{2}(k) = -1;
again = labels();
picked = first(k, :);
if bad
    picked = {['ab'; 'cde'], {[1 2], 'a'}, {[1 2], 'a'}, {[1 2], 'a'}, {[1 2], 'a'}};
end
end

function w = weights(k)
W_TABLE = k;
w = [-4 -1 2/3 5 -3 0 3 6 -2;
    3 6 -2/3 1 4 -4 -1 2 5;
    -1 2 5/3 -3 0 3 6 -2 1;
    6 -2 1/3 4 -4 -1 2 5 -3;
    2 5 -3/3 0 3 6 -2 1 4;
    -2 1 4/3 -4 -1 2 5 -3 0;
    5 -3 0/3 3 6 -2 1 4 -4;
    1 4 -4/3 -1 2 5 -3 0 3;
    -3 0 3/3 6 -2 1 4 -4 -1];
w(k) = w(k) + W_TABLE;
end

function c = labels()
c = {'größe', {['ab'; 'cd'], []}, {pi, [1 2 3]}, {{['x '; 'yz']}, 4; 5, [6; 7]}, {'a', 'b'}};
end
