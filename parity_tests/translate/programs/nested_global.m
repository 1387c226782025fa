function [total, names] = nested_global(x)
%! 2
%! 5
global STEP
STEP = 1;
raise_by(x);
total = STEP;
names = fields(struct('a', 1, 'b', 2));
    function raise_by(amount)
        STEP = STEP + amount;
    end
end
