var PrintQueue = function (capacity) {
  this.capacity = capacity;
  this.jobs = [];
};

PrintQueue.prototype.add = function (job) {
  if (this.jobs.length >= this.capacity) return false;
  this.jobs.push(job);
  return true;
};

PrintQueue.prototype.printNext = function () {
  return this.jobs.shift();
};
