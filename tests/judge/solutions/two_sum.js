function twoSum(nums, target) {
  const indexOf = new Map();
  for (let i = 0; i < nums.length; i++) {
    const partner = target - nums[i];
    if (indexOf.has(partner)) return [indexOf.get(partner), i];
    indexOf.set(nums[i], i);
  }
  return [];
}
