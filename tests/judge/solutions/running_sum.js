function runningSum(nums) {
  const sums = new Int32Array(nums.length);
  let total = 0;
  for (let i = 0; i < nums.length; i++) sums[i] = total += nums[i];
  return sums;
}
