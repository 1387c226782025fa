function [seen, total, kept] = tallied(n)
%TALLIED A call inside a loop changes a global, and a variable shared with a nested function.
%! 3
%! 0
global TALLY
TALLY = 0;
count = 0;
seen = zeros(1, n);
for k = 1:n
    seen(k) = TALLY + 10 * count;
    step();
end
total = TALLY;
kept = seen(1:count);

    function step()
        TALLY = TALLY + 2;
        count = count + 1;
    end
end
