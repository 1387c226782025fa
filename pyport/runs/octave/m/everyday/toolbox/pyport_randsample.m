function sample = pyport_randsample(population, k, replaces, weights)
if isscalar(population)
    population = (1:population)';
end
n = numel(population);
is_weighted = nargin > 3 && ~isempty(weights);
if is_weighted && replaces
    edges = [0; cumsum(weights(:))] / sum(weights);
    places = lookup(edges, rand(k, 1), 'lr');
elseif nargin > 2 && replaces
    places = randi(n, k, 1);
elseif k > n || is_weighted
    error('stats:randsample:SampleTooLarge', ...
          'Without replacement, K is at most N and there are no weights.');
else
    places = randperm(n)(1:k);
end
sample = population(places);
end
