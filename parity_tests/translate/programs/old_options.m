function [options, X, counts] = old_options(X, share)
%! [4 1; 2 5], 0
%! magic(3), 0.5
global width
width = 7;
names = ['fid      '; 'verbosity'];
options = [];
for k = 1:2
    eval(['options.' names(k, :) '= k;']);
end
options.widths = [width_or_global(), width_or_global(3)];
tell = @(x) disp(x);
tell('told')
if share
    least = min(abs(diag(X)));
    X = X - share * least * X;
end
counts = hist(-2.9:0.1:3.1, 10);
end

function y = width_or_global(width)
if nargin < 1
    global width
end
y = 2 * width;
end
