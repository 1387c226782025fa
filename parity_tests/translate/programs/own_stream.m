function [one, several, order, again, reach] = own_stream(n, seed)
%OWN_STREAM A RandStream, a class of constants, and a parameter that is declared global.
%! 3, 5
%! 1, 7
stream = RandStream('mt19937ar', 'Seed', seed);
one = rand(stream);
several = randn(stream, n, 2) + randi(stream, 9);
order = stream.randperm(n);
reset(stream);
RandStream.setGlobalStream(stream);
again = rand(1, n);
reach = scaled(Reaches.FAR, n);
end

function y = scaled(x, REACH_GAIN)
global REACH_GAIN
y = x * REACH_GAIN;
end
